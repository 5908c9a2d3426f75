package dev.vitrine.system;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;

@AnalyzeClasses(packages = "dev.vitrine", importOptions = ImportOption.DoNotIncludeTests.class)
class ModuleBordersTest {
    @ArchTest
    static final ArchRule noServiceUsesAnothersCode = slices().matching(
                    "dev.vitrine.(cms|control|render|heterogeneous|aggregate|cli)..")
            .should()
            .notDependOnEachOther();

    @ArchTest
    static final ArchRule renderKnowsNeitherSqlNorKafka = noClasses()
            .that()
            .resideInAPackage("dev.vitrine.render..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("java.sql..", "org.apache.kafka..", "dev.vitrine.lanes..", "dev.vitrine.backoffice..");

    @ArchTest
    static final ArchRule theModelAndTemplatesReachNeitherFilesNorTheNetwork = noClasses()
            .that()
            .resideInAnyPackage("dev.vitrine.model..", "dev.vitrine.templating..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(
                    "java.nio.file..", "java.nio.channels..", "java.net.http..", "org.springframework.boot..");
}
