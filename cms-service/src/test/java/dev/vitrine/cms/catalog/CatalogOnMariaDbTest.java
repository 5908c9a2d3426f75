package dev.vitrine.cms.catalog;

import dev.vitrine.cms.TestCms;

class CatalogOnMariaDbTest extends CatalogContract {
    @Override
    TestCms cms() {
        return TestCms.shared();
    }
}
