package dev.vitrine.catalog;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Reads the file that {@code VITRINE_SCHEMA} names, or else the default schema. */
@Configuration(proxyBeanMethods = false)
public class SchemaConfiguration {
    @Bean
    Schema schema(@Value("${vitrine.schema:}") String file) throws IOException {
        return file.isEmpty() ? Schema.standard() : Schema.read(file, Files.newInputStream(Path.of(file)));
    }
}
