package dev.vitrine.bench.workload;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CatalogueTest {
    @Property(tries = 50, seed = "1")
    void aSeedRepeatsItsProductsAndAnotherDoesNot(@ForAll long seed, @ForAll @IntRange(max = 99_999) int number) {
        var product = new Catalogue(seed, 100_000).product(number);

        assertThat(new Catalogue(seed, number + 1).product(number)).isEqualTo(product);
        assertThat(new Catalogue(seed + 1, 100_000).product(number)).isNotEqualTo(product);
    }

    @Property(tries = 20, seed = "1")
    void productsReferOnlyToRecordsThatExist(@ForAll long seed) {
        var catalogue = new Catalogue(seed, 50);
        var shared = catalogue.shared();

        assertThat(catalogue.products()).allSatisfy(product -> {
            assertThat(shared.get("category")).extracting(Catalogue.Named::id).contains(product.categoryId());
            assertThat(shared.get("brand")).extracting(Catalogue.Named::id).contains(product.brandId());
            assertThat(shared.get("shop")).extracting(Catalogue.Named::id).contains(product.shopId());
        });
    }
}
