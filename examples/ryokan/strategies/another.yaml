category: another
examples: [ほかの宿も見たい, 別の候補はありますか, ほかも紹介して, 他にはありますか, 違う宿がいい]
control: another
