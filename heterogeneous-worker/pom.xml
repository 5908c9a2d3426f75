<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.vitrine</groupId>
    <artifactId>vitrine-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>vitrine-heterogeneous-worker</artifactId>
  <description>Turns change messages into atoms.</description>

  <dependencies>
    <dependency>
      <groupId>dev.vitrine</groupId>
      <artifactId>vitrine-catalog</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vitrine</groupId>
      <artifactId>vitrine-store</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vitrine</groupId>
      <artifactId>vitrine-lanes</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vitrine</groupId>
      <artifactId>vitrine-web</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.springframework.boot</groupId>
        <artifactId>spring-boot-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
