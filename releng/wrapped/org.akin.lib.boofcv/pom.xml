<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.akin</groupId>
    <artifactId>wrapped</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.akin.lib.boofcv</artifactId>
  <packaging>eclipse-plugin</packaging>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <configuration>
          <artifactItems>
            <artifactItem><groupId>org.boofcv</groupId><artifactId>boofcv-types</artifactId><version>1.2.2</version></artifactItem>
            <artifactItem><groupId>org.boofcv</groupId><artifactId>boofcv-ip</artifactId><version>1.2.2</version></artifactItem>
            <artifactItem><groupId>org.boofcv</groupId><artifactId>boofcv-feature</artifactId><version>1.2.2</version></artifactItem>
            <artifactItem><groupId>org.ddogleg</groupId><artifactId>ddogleg</artifactId><version>0.24.0</version></artifactItem>
            <artifactItem><groupId>org.georegression</groupId><artifactId>georegression</artifactId><version>0.27.6</version></artifactItem>
          </artifactItems>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
