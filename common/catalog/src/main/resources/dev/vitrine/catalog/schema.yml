# The default schema. To change it, copy this file and name the copy in VITRINE_SCHEMA for every service.
kinds:
  product:
    # Each changes, and is fetched, on its own. Every other field is in the dimension "base".
    dimensions:
      status: {fields: [onSale, published]}
      price: {fields: [price, compareAtPrice, currency]}
      stock: {fields: [stock]}
      specs: {fields: [specs]}
      intro: {fields: [intro, introMobile]}
    defaults: {onSale: true, published: true}
    shownIf: published
    references:
      main: mainId
      category: categoryId
      shop: shopId
      merchant: merchantId
      brand: brandId
    # A field that a product lacks is taken from its main product.
    inherits: main
    # Each of these keeps the set of its products, for listings.
    listedBy: [category, shop, brand]
    listedIf: onSale
    views:
      basic: {without: [intro, introMobile]}
      card:
        fields: [id, slug, title, summary, images, brand, price, compareAtPrice, currency, stock, onSale]
        picks: {image: /images/0}
      intro.pc: {fields: [intro], onDemand: true}
      intro.mobile: {fields: [introMobile], onDemand: true}
  main: {}
  category: {}
  shop: {}
  merchant: {}
  brand: {}
