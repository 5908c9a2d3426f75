<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.vitrine</groupId>
    <artifactId>vitrine-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>vitrine-standalone</artifactId>
  <description>vitrine.jar: every service in one JVM on embedded servers, and the command line.</description>

  <dependencies>
    <dependency>
      <groupId>dev.vitrine</groupId>
      <artifactId>vitrine-cms-service</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vitrine</groupId>
      <artifactId>vitrine-control-service</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vitrine</groupId>
      <artifactId>vitrine-heterogeneous-worker</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vitrine</groupId>
      <artifactId>vitrine-aggregate-worker</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vitrine</groupId>
      <artifactId>vitrine-render-service</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vitrine</groupId>
      <artifactId>vitrine-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.h2database</groupId>
      <artifactId>h2</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vitrine</groupId>
      <artifactId>vitrine-local</artifactId>
    </dependency>
  </dependencies>

  <build>
    <finalName>vitrine</finalName>
    <resources>
      <resource>
        <directory>../demo</directory>
        <targetPath>dev/vitrine/demo</targetPath>
      </resource>
    </resources>
    <plugins>
      <!-- The plain jar, which tests depend on, makes way for target/vitrine.jar. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <outputDirectory>${project.build.directory}/plain</outputDirectory>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.springframework.boot</groupId>
        <artifactId>spring-boot-maven-plugin</artifactId>
        <configuration>
          <classifier combine.self="override"/>
          <attach>false</attach>
          <mainClass>dev.vitrine.standalone.Vitrine</mainClass>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
