<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.akin</groupId>
    <artifactId>wrapped</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.akin.lib.ejml</artifactId>
  <packaging>eclipse-plugin</packaging>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <configuration>
          <artifactItems>
            <artifactItem><groupId>org.ejml</groupId><artifactId>ejml-core</artifactId><version>0.44.0</version></artifactItem>
            <artifactItem><groupId>org.ejml</groupId><artifactId>ejml-ddense</artifactId><version>0.44.0</version></artifactItem>
            <artifactItem><groupId>org.ejml</groupId><artifactId>ejml-fdense</artifactId><version>0.44.0</version></artifactItem>
            <artifactItem><groupId>org.ejml</groupId><artifactId>ejml-dsparse</artifactId><version>0.44.0</version></artifactItem>
          </artifactItems>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
