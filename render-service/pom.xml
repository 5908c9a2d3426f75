<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.vitrine</groupId>
    <artifactId>vitrine-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>vitrine-render-service</artifactId>
  <description>Answers shoppers.</description>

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
      <artifactId>vitrine-web</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.ben-manes.caffeine</groupId>
      <artifactId>caffeine</artifactId>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-http</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.resilience4j</groupId>
      <artifactId>resilience4j-circuitbreaker</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.resilience4j</groupId>
      <artifactId>resilience4j-ratelimiter</artifactId>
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
