<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sabot</groupId>
    <artifactId>sabot-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>sabot-tactics</artifactId>
  <description>Decision making: rules, fuzzy inference, task assignment, minimax and tunable parameters</description>

  <properties>
    <java.release>8</java.release>
  </properties>
</project>
