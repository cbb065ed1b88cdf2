import { anyOf, type Chance } from "./rolls";

/** Given names and surnames that went together in the 1600s: English, German, Dutch, French and Scots. */
const PEOPLES = [
  {
    given: `Abel Ambrose Barnaby Cuthbert Ezekiel Gideon Humphrey Jasper Josias Obadiah Ralph Tobias
      Audrey Bathsheba Cecily Dorcas Hester Joan Lettice Mercy Patience Prudence Thomasin Ursula`,
    family: `Applegarth Blackett Catchpole Crake Dunnock Fairweather Garlick Gosling Hobday Inchbald Kettle
      Larkin Mudge Nettleship Oddy Pargeter Quarles Rudge Scattergood Thackray Tuckwell Umpleby Winch Yelland`,
  },
  {
    given: "Balthasar Caspar Dietrich Jost Melchior Ulrich Veit Apollonia Gertrud Kunigunde Sibylla Walburga",
    family: "Aschenbrenner Eisenhut Fassbinder Grimmel Hufnagel Kessler Morgenroth Rabe Sauerbier Zeidler",
  },
  {
    given: "Cornelis Dirck Gerrit Joost Maarten Wouter Aaltje Geertruyd Griet Lysbet Neeltje Trijn",
    family: "Bakhuis Blauvelt Coster Hoogland Kuyper Molenaar Roos Schouten Terhorst Verbeek",
  },
  {
    given:
      "Anselme Blaise Gaspard Honoré Mathurin Toussaint Barbe Guillemette Jacquette Manon Perrine Toinette",
    family: "Beaufils Chauvin Corbeau Desmarais Fauchet Gaudin Lenoir Maupin Sabatier Tessier",
  },
  {
    given: "Alasdair Archibald Dougal Gavin Mungo Ninian Beatrix Effie Elspeth Grizel Isobel Marion",
    family: "Auchter Baird Cruickshank Dalgleish Geddes Kinnaird Laidlaw Moncur Pringle Strachan",
  },
];

export function periodName(chance: Pick<Chance, "random">): string {
  const { given, family } = anyOf(PEOPLES, chance);
  return [given, family].map((names) => anyOf(names.split(/\s+/), chance)).join(" ");
}
