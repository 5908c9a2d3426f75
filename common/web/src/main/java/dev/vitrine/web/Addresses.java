package dev.vitrine.web;

import java.net.URI;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Where the services find each other.
 *
 * @param pipelineUrl the heterogeneous worker
 * @param shopUrl where shoppers come, for the links that people are given
 */
@ConfigurationProperties("vitrine")
public record Addresses(
        @DefaultValue("http://127.0.0.1:8080") URI shopUrl,
        @DefaultValue("http://127.0.0.1:8081") URI cmsUrl,
        @DefaultValue("http://127.0.0.1:8082") URI controlUrl,
        @DefaultValue("http://127.0.0.1:8083") URI pipelineUrl) {}
