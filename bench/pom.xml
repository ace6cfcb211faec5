<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tailbound</groupId>
    <artifactId>tailbound</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tailbound-bench</artifactId>
  <description>Benchmarks, beside their peers.</description>

  <dependencies>
    <dependency>
      <groupId>dev.tailbound</groupId>
      <artifactId>tailbound-qualifiers</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.tailbound</groupId>
      <artifactId>tailbound-proofs-as-tests</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>

  <properties>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.install.skip>true</maven.install.skip>
  </properties>
</project>
