<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tailbound</groupId>
    <artifactId>tailbound</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>tailbound-models</artifactId>
  <name>Tailbound models</name>
  <description>Linear models on data, as problems and as fits.</description>

  <properties>
    <!-- All of it is internal, and a published jar needs its Javadoc. -->
    <javadoc.hidden>none</javadoc.hidden>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tailbound</groupId>
      <artifactId>tailbound-qualifiers</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.tailbound</groupId>
      <artifactId>tailbound-harness</artifactId>
    </dependency>
  </dependencies>
</project>
