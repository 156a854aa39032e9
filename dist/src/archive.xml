<?xml version="1.0" encoding="UTF-8"?>
<!-- Every mode is given, so that the archive does not depend on the umask of a checkout. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
  </formats>

  <files>
    <file>
      <source>../bin/fairway</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${command.jar}</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>../skiff/src/main/warm-up.skiff</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>../cli/src/main/warm-up.ll</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/completion/fairway</source>
      <outputDirectory>share/bash-completion/completions</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>docs/**</include>
        <include>examples/*.fir</include>
        <include>examples/*.skiff</include>
        <include>examples/query/src/**</include>
        <include>bench/workloads/*.c</include>
        <include>bench/workloads/*.h</include>
        <include>bench/workloads/*.json</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>src/licenses</directory>
      <outputDirectory>licenses</outputDirectory>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>

  <!-- The licences and notices that the libraries carry in their own jars. -->
  <dependencySets>
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>net.java.dev.jna:jna-jpms</include>
        <include>org.apache.commons:commons-math3</include>
        <include>org.openjdk.jmh:jmh-core</include>
        <include>org.slf4j:slf4j-api</include>
      </includes>
      <outputDirectory>licenses/${artifact.artifactId}</outputDirectory>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>**/LICENSE*</include>
          <include>**/NOTICE*</include>
          <include>**/AL2.0</include>
          <include>THIRD-PARTY</include>
        </includes>
      </unpackOptions>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </dependencySet>
  </dependencySets>
</assembly>
