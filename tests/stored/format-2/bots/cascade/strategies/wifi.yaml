category: wifi
examples: [is there wifi, what is the wifi password, can I get online, do you have internet]
template: About wifi.
