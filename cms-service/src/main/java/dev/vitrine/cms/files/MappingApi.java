package dev.vitrine.cms.files;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Catalogue")
@RestController
@RequestMapping("/api/catalog/mappings")
final class MappingApi {
    private final Mappings mappings;

    MappingApi(Mappings mappings) {
        this.mappings = mappings;
    }

    @Operation(summary = "List the names of the saved column mappings")
    @GetMapping
    List<String> names() {
        return mappings.names();
    }

    @Operation(summary = "Read a column mapping")
    @GetMapping("/{name}")
    Mapping read(@PathVariable String name) {
        return mappings.get(name);
    }

    @Operation(summary = "Save a column mapping")
    @Needs(Permission.CATALOG)
    @PutMapping("/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void save(@PathVariable String name, @RequestBody Mapping mapping) {
        mappings.save(name, mapping);
    }

    @Operation(summary = "Delete a column mapping")
    @Needs(Permission.CATALOG)
    @DeleteMapping("/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(@PathVariable String name) {
        mappings.delete(name);
    }
}
