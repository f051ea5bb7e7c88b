<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.akin</groupId>
    <artifactId>wrapped</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.akin.lib.jogl</artifactId>
  <packaging>eclipse-plugin</packaging>
  <description>JOGL and GlueGen. The framework finds their native libraries once the system
    property jogamp.gluegen.UseTempJarCache is false.</description>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>nest-jars</id>
            <configuration>
              <artifactItems>
                <artifactItem><groupId>org.jogamp.gluegen</groupId><artifactId>gluegen-rt</artifactId><version>2.6.0</version></artifactItem>
                <artifactItem><groupId>org.jogamp.jogl</groupId><artifactId>jogl-all</artifactId><version>2.6.0</version></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
          <execution>
            <id>nest-natives</id>
            <phase>validate</phase>
            <goals><goal>unpack</goal></goals>
            <configuration>
              <includes>natives/**</includes>
              <excludes>**/*newt_*</excludes>
              <artifactItems>
                <artifactItem><groupId>org.jogamp.gluegen</groupId><artifactId>gluegen-rt</artifactId><version>2.6.0</version><classifier>natives-linux-amd64</classifier></artifactItem>
                <artifactItem><groupId>org.jogamp.jogl</groupId><artifactId>jogl-all</artifactId><version>2.6.0</version><classifier>natives-linux-amd64</classifier></artifactItem>
                <artifactItem><groupId>org.jogamp.gluegen</groupId><artifactId>gluegen-rt</artifactId><version>2.6.0</version><classifier>natives-windows-amd64</classifier></artifactItem>
                <artifactItem><groupId>org.jogamp.jogl</groupId><artifactId>jogl-all</artifactId><version>2.6.0</version><classifier>natives-windows-amd64</classifier></artifactItem>
                <artifactItem><groupId>org.jogamp.gluegen</groupId><artifactId>gluegen-rt</artifactId><version>2.6.0</version><classifier>natives-macosx-universal</classifier></artifactItem>
                <artifactItem><groupId>org.jogamp.jogl</groupId><artifactId>jogl-all</artifactId><version>2.6.0</version><classifier>natives-macosx-universal</classifier></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
