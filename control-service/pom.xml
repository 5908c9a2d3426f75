<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.vitrine</groupId>
    <artifactId>vitrine-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>vitrine-control-service</artifactId>
  <description>Grays, pins, takedowns, switches and the fleet's state.</description>

  <dependencies>
    <dependency>
      <groupId>dev.vitrine</groupId>
      <artifactId>vitrine-backoffice</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vitrine</groupId>
      <artifactId>vitrine-catalog</artifactId>
    </dependency>
    <dependency>
      <groupId>com.h2database</groupId>
      <artifactId>h2</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.vitrine</groupId>
      <artifactId>vitrine-testkit</artifactId>
      <scope>test</scope>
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
