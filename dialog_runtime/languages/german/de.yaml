# German. All the wording in this folder is model-written.
other_spellings: {ä: ae, ö: oe, ü: ue, ß: ss}
telltale_words: der, das, dem, ein, eine, einen, und, ich, sie, wir, ist, sind, nicht, mit, für, auf, mein, meine, ihr,
  ihre, ihnen, bitte, danke, möchte, habe, haben, kann, können, wie, wo, wann, nein, zum, zur, noch, guten, gern, gerne
