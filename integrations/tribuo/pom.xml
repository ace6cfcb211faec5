<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tailbound</groupId>
    <artifactId>tailbound-integrations</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>tailbound-tribuo</artifactId>
  <name>Tailbound for Tribuo</name>
  <description>Any method as the optimiser of a Tribuo trainer.</description>

  <properties>
    <module.name>dev.tailbound.tribuo</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tailbound</groupId>
      <artifactId>tailbound-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tribuo</groupId>
      <artifactId>tribuo-math</artifactId>
      <version>${tribuo.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tribuo</groupId>
      <artifactId>tribuo-classification-sgd</artifactId>
      <version>${tribuo.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
