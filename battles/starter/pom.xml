<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sabot</groupId>
    <artifactId>sabot-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>sabot-starter</artifactId>
  <description>Makes a new bot's Maven project</description>

  <dependencies>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-packager</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-testkit</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-robots</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- A new project depends on all that this module does. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>process-classes</phase>
            <goals>
              <goal>list</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <sort>true</sort>
              <outputFile>${project.build.outputDirectory}/sabot/starter/libraries.txt</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
