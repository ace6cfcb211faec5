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

  <artifactId>tailbound-proofs-as-tests</artifactId>
  <name>Tailbound proofs as tests</name>
  <description>The two sources as claims, and their Coq proofs.</description>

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
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Mutates the arithmetic of core and concentration, with the claims as the only tests. -->
    <profile>
      <id>claims-mutation</id>
      <properties>
        <targets>dev.tailbound.core.*,dev.tailbound.concentration.*</targets>
      </properties>
      <!-- PIT mutates direct dependencies only. -->
      <dependencies>
        <dependency>
          <groupId>dev.tailbound</groupId>
          <artifactId>tailbound-core</artifactId>
          <version>${project.version}</version>
        </dependency>
        <dependency>
          <groupId>dev.tailbound</groupId>
          <artifactId>tailbound-concentration</artifactId>
          <version>${project.version}</version>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <configuration>
              <crossModule>true</crossModule>
              <!-- Just below the measured figure, so that a loss shows. -->
              <mutationThreshold>84</mutationThreshold>
              <targetClasses>${targets}</targetClasses>
              <targetTests>dev.tailbound.catalogue.CatalogueTest</targetTests>
              <outputFormats>HTML,CSV,XML</outputFormats>
              <jvmArgs>
                <!-- No shrinking, none of the claims' own mutants, and no Monte Carlo runs. -->
                <arg>-Dtailbound.internal.verdictsOnly=true</arg>
                <!-- It spares each mutant the optimising compiler, and so selects the scalar kernel. -->
                <arg>-XX:TieredStopAtLevel=1</arg>
                <arg>-XX:+UseSerialGC</arg>
                <!-- Each mutant is a new class, and a small metaspace would force full collections. -->
                <arg>-XX:MetaspaceSize=512m</arg>
              </jvmArgs>
              <excludedClasses>
                <!-- The SIMD kernel. -->
                <class>*.Simd*</class>
                <class>*.Lanes</class>
                <class>*.*LaneSums</class>
                <class>*.FloatPowers</class>
                <class>*.DoublePowers</class>
                <class>*.Vector*</class>
                <class>*.NoInline*</class>
                <class>*.Scratch</class>
                <class>*.Series</class>
                <!-- Guards. -->
                <class>*.internal.common.*</class>
                <class>*.NonFiniteGradientException</class>
                <class>*.Samples</class>
                <!-- The statistics of the tails command, which no claim can call. -->
                <class>dev.tailbound.concentration.internal.shared.HillPlot*</class>
                <class>dev.tailbound.concentration.internal.shared.SampleStatistics*</class>
                <class>dev.tailbound.concentration.internal.shared.TailDiagnosis*</class>
                <!-- Checkpoints. -->
                <class>*.internal.checkpoint.*</class>
                <class>*.StateVisitor</class>
                <!-- Kernel detection. -->
                <class>*.Kernel*</class>
                <!-- How threads wait. -->
                <class>*.ChunkThreads*</class>
              </excludedClasses>
              <excludedMethods>
                <method>require*</method>
                <method>lambda$require*</method>
                <method>admit*</method>
                <method>checked</method>
                <method>outOfRange</method>
                <method>visit*</method>
                <method>save</method>
                <method>restore</method>
                <method>resume*</method>
                <method>toString</method>
              </excludedMethods>
              <avoidCallsTo>
                <class>dev.tailbound.core.internal.common.Require</class>
              </avoidCallsTo>
            </configuration>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
