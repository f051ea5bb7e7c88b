<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.akin</groupId>
    <artifactId>workbench</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../workbench</relativePath>
  </parent>
  <artifactId>org.akin.site</artifactId>
  <packaging>eclipse-repository</packaging>
  <description>The p2 site that installs the views into another workbench.</description>
</project>
