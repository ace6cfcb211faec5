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

  <artifactId>tailbound-core</artifactId>
  <name>Tailbound core</name>
  <description>Norms, optimisers, online learners and schedules. No runtime dependencies.</description>

  <dependencies>
    <dependency>
      <groupId>dev.tailbound</groupId>
      <artifactId>tailbound-qualifiers</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.hipparchus</groupId>
      <artifactId>hipparchus-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.checkerframework</groupId>
      <artifactId>checker</artifactId>
      <version>${checker.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!-- The kernels compile apart: only they see the Vector API and the Index Checker. -->
          <execution>
            <id>kernels</id>
            <phase>process-resources</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/internal/kernel/*.java</include>
              </includes>
              <!-- javac's notice about an incubating module cannot be turned off on 17.
                   .ci/run fails on any other warning. -->
              <failOnWarning>false</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes>
                <exclude>**/internal/kernel/*.java</exclude>
              </excludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>index-checked</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>kernels</id>
                <configuration>
                  <annotationProcessors>${checkers},org.checkerframework.checker.index.IndexChecker</annotationProcessors>
                  <annotationProcessorPaths combine.children="append">
                    <path>
                      <groupId>org.checkerframework</groupId>
                      <artifactId>checker</artifactId>
                      <version>${checker.version}</version>
                    </path>
                    <path>
                      <groupId>dev.tailbound</groupId>
                      <artifactId>tailbound-qualifiers</artifactId>
                      <version>${project.version}</version>
                    </path>
                  </annotationProcessorPaths>
                  <compilerArgs combine.children="append">
                    <arg>-Aquals=${qualifiers}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
