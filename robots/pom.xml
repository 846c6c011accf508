<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sabot</groupId>
    <artifactId>sabot-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>
  <artifactId>sabot-robots</artifactId>
  <description>Sabot's own bots, each packed as an ordinary Robocode jar</description>

  <properties>
    <java.release>8</java.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-statecharts</artifactId>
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
      <groupId>sabot</groupId>
      <artifactId>sabot-tactics</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-packager</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <classpathScope>compile</classpathScope>
        </configuration>
        <executions>
          <execution>
            <id>generate-charts</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>-XX:TieredStopAtLevel=1 -cp %classpath sabot.packager.BuildStep charts src/main/java target/generated-sources/charts</commandlineArgs>
              <sourceRoot>${project.build.directory}/generated-sources/charts</sourceRoot>
            </configuration>
          </execution>
          <execution>
            <id>pack-robots</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>-XX:TieredStopAtLevel=1 -cp %classpath sabot.packager.BuildStep jars src/main/java target/classes/bundled</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Battles load the bots from their own jars, as they do any other robot. -->
          <excludes>
            <exclude>sabot/**</exclude>
          </excludes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
