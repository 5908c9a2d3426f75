package dev.vitrine.cms.catalog;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * How much the catalogue takes.
 *
 * @param maxRecord one record, as JSON
 * @param maxFile the body of one {@code PUT} or import
 */
@ConfigurationProperties("vitrine.catalog")
public record CatalogLimits(
        @DefaultValue("1MB") DataSize maxRecord,
        @DefaultValue("1GB") DataSize maxFile) {
    public CatalogLimits {
        // Escaped, a record must fit in MariaDB's packet of 16 MB.
        if (maxRecord.toBytes() < 1 || maxRecord.compareTo(DataSize.ofMegabytes(4)) > 0) {
            throw new IllegalArgumentException("vitrine.catalog.max-record must be between 1B and 4MB.");
        }
    }

    public int recordBytes() {
        return (int) maxRecord.toBytes();
    }

    public String recordTooLarge() {
        return "A record may have at most %,d bytes.".formatted(recordBytes());
    }
}
