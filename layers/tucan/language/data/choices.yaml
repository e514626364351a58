# How one of several listed options is picked by typing.
padding: the, one, number, please, Mr, Mrs, Ms, born, in, der, die, den, das, Nummer, Nr, bitte, Herr, Herrn, Frau, geb, Jahrgang
positions:
  - 1, first, erste, ersten, eins
  - 2, second, two, zweite, zweiten, zwei
  - 3, third, three, dritte, dritten, drei
  - 4, fourth, four, vierte, vierten, vier
  - 5, fifth, five, fünfte, fünften, fünf
  - 6
  - 7
  - 8
  - 9
  - 10
