<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sabot</groupId>
    <artifactId>sabot-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>sabot-packager</artifactId>
  <description>Compiles a robot's source and charts, and packs an ordinary Robocode jar</description>

  <dependencies>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-statecharts-generator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-tracking</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-movement</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>
</project>
