<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fairway</groupId>
    <artifactId>fairway-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>fairway-wasm</artifactId>
  <description>Runs the WebAssembly modules of Endive as native code</description>

  <properties>
    <module.name>dev.fairway.wasm</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.fairway</groupId>
      <artifactId>fairway-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>run.endive</groupId>
      <artifactId>runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>run.endive</groupId>
      <artifactId>wasi</artifactId>
    </dependency>
  </dependencies>
</project>
