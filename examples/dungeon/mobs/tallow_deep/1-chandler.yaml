mobid: 1
zone: Tallow Deep
giftrefusal: say Keep it. I have nothing but shelves.
character:
  name: chandler
  description: She has burn-spotted hands and nothing to sell.
  level: 10
