<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fairway</groupId>
    <artifactId>fairway-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>fairway-bom</artifactId>
  <packaging>pom</packaging>
  <description>The versions of Fairway's libraries, for import</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.fairway</groupId>
        <artifactId>fairway-ir</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fairway</groupId>
        <artifactId>fairway-opt</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fairway</groupId>
        <artifactId>fairway-codegen</artifactId>
        <version>${project.version}</version>
      </dependency>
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
        <groupId>dev.fairway</groupId>
        <artifactId>fairway-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fairway</groupId>
        <artifactId>fairway-import-llvm</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fairway</groupId>
        <artifactId>fairway-skiff</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.fairway</groupId>
        <artifactId>fairway-wasm</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <!-- Installs this file without its parent, whose versions of other libraries an importer would get too. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.8.0</version>
        <executions>
          <execution>
            <phase>process-resources</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}</outputDirectory>
              <updatePomFile>true</updatePomFile>
              <pomElements>
                <description>keep</description>
                <dependencyManagement>interpolate</dependencyManagement>
                <dependencies>remove</dependencies>
              </pomElements>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
