<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sabot</groupId>
    <artifactId>sabot-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>sabot-cli</artifactId>
  <description>Argument parsing and printing</description>

  <properties>
    <!-- SQLite is a native library. -->
    <test.jvm.flags>--enable-native-access=ALL-UNNAMED</test.jvm.flags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-host</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-packager</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-starter</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-robots</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>sabot</groupId>
      <artifactId>sabot-viewer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- Robots are compiled against it, so it is needed at run time too. -->
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.23.0</version>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
      <version>1.64.0</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <!-- 200 MB of Node for five platforms. The tests use the installed one. -->
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>driver-bundle</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>list-jars</id>
            <phase>package</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
