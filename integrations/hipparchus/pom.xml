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

  <artifactId>tailbound-hipparchus</artifactId>
  <name>Tailbound for Hipparchus</name>
  <description>Any method as a Hipparchus optimiser, and problems by automatic differentiation.</description>

  <properties>
    <module.name>dev.tailbound.hipparchus</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tailbound</groupId>
      <artifactId>tailbound-harness</artifactId>
    </dependency>
    <dependency>
      <groupId>org.hipparchus</groupId>
      <artifactId>hipparchus-optim</artifactId>
    </dependency>
  </dependencies>
</project>
