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

  <artifactId>tailbound-integrations</artifactId>
  <packaging>pom</packaging>
  <name>Tailbound integrations</name>
  <description>What the adapters to other systems share. The profile "integrations" builds them.</description>

  <properties>
    <tribuo.version>4.3.2</tribuo.version>
    <djl.version>0.36.0</djl.version>
    <pytorch.version>2.7.1</pytorch.version>
    <pytorch.platform>linux-x86_64</pytorch.platform>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>ai.djl</groupId>
        <artifactId>api</artifactId>
        <version>${djl.version}</version>
      </dependency>
      <dependency>
        <groupId>ai.djl.pytorch</groupId>
        <artifactId>pytorch-engine</artifactId>
        <version>${djl.version}</version>
      </dependency>
      <dependency>
        <groupId>ai.djl.pytorch</groupId>
        <artifactId>pytorch-jni</artifactId>
        <version>${pytorch.version}-${djl.version}</version>
      </dependency>
      <dependency>
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-nop</artifactId>
        <version>2.0.17</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>dev.tailbound</groupId>
      <artifactId>tailbound-qualifiers</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <configuration>
            <archive>
              <manifestEntries>
                <Automatic-Module-Name>${module.name}</Automatic-Module-Name>
              </manifestEntries>
            </archive>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.9.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Left alone, DJL reports usage, probes a cloud metadata address and downloads code. -->
          <environmentVariables>
            <OPT_OUT_TRACKING>true</OPT_OUT_TRACKING>
            <DJL_OFFLINE>true</DJL_OFFLINE>
          </environmentVariables>
          <systemPropertyVariables>
            <ai.djl.offline>true</ai.djl.offline>
            <ai.djl.pytorch.num_threads>1</ai.djl.pytorch.num_threads>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
