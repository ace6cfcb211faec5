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

  <artifactId>tailbound-commons</artifactId>
  <name>Tailbound for Apache Commons</name>
  <description>Noise from a distribution of Commons Math or Commons Statistics.</description>

  <properties>
    <module.name>dev.tailbound.commons</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tailbound</groupId>
      <artifactId>tailbound-harness</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>
</project>
