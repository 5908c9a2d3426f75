package dev.vitrine.backoffice;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import dev.vitrine.web.WebConfiguration;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.boot.autoconfigure.AutoConfigurationPackage;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** Imported by the services that use the database, beside the settings in {@code vitrine/backoffice.yml}. */
@Configuration(proxyBeanMethods = false)
@AutoConfigurationPackage
@Import({
    WebConfiguration.class,
    SecurityConfiguration.class,
    Tokens.class,
    SqlOutages.class,
    Columns.class,
    ReleaseArchive.class
})
public class BackofficeConfiguration {
    static {
        // They are text in JSON.
        SpringDocUtils.getConfig()
                .replaceWithClass(PageUrl.class, String.class)
                .replaceWithClass(Version.class, String.class);
    }

    @Bean
    OpenApiCustomizer everyCallNeedsAToken() {
        var bearer = new SecurityScheme().type(SecurityScheme.Type.HTTP).scheme("bearer");
        return api -> {
            if (api.getComponents() == null) api.setComponents(new Components());
            api.getComponents().addSecuritySchemes("token", bearer);
            api.addSecurityItem(new SecurityRequirement().addList("token"));
        };
    }
}
