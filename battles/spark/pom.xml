<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sabot</groupId>
    <artifactId>sabot-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>sabot-spark</artifactId>
  <description>The arena's battles on an Apache Spark cluster</description>

  <properties>
    <test.jvm.flags>--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow</test.jvm.flags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-arena</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-common</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-host</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-sandbox</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- Users add it with 'sabot cluster install'. -->
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>list-jars</id>
            <phase>process-classes</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
