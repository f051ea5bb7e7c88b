<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.akin</groupId>
    <artifactId>akin</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.akin.headless.bundles</artifactId>
  <packaging>eclipse-repository</packaging>
  <description>Gathers the bundles of the headless product from its features.</description>
</project>
