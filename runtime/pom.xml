<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fairway</groupId>
    <artifactId>fairway-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>fairway-runtime</artifactId>
  <description>The JIT: executable memory, linking, calls and traps</description>

  <properties>
    <module.name>dev.fairway.runtime</module.name>
    <!-- Native code must get along with the compilers and the collector that an embedder's JVM has. -->
    <test.jvm.options/>
    <forkCount>1</forkCount>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.fairway</groupId>
      <artifactId>fairway-codegen-x86_64</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.fairway</groupId>
      <artifactId>fairway-codegen-aarch64</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna-jpms</artifactId>
    </dependency>
    <!-- Tests provoke failures that the runtime logs. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>${slf4j.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <bannedDependencies>
                  <message>An embedder gets only JNA, the SLF4J API and Graal's collections from outside.</message>
                  <excludes>
                    <exclude>*:*:*:*:compile</exclude>
                    <exclude>*:*:*:*:runtime</exclude>
                  </excludes>
                  <includes>
                    <include>dev.fairway</include>
                    <include>net.java.dev.jna:jna-jpms</include>
                    <include>org.slf4j:slf4j-api</include>
                    <include>org.graalvm.sdk:collections</include>
                  </includes>
                </bannedDependencies>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
