// What a name says of its owner. Only a man is drawn bearded or bald, so a name that is missing here is never wrong.
export type Gender = 'man' | 'woman' | 'unsaid';

const wordsIn = (list: string) => new Set(list.trim().split(/\s+/));

// In each: titles, first names, and then those whom the stories know by another name alone.
const MEN = wordsIn(`
  Mr Sir Lord King Squire Father Grandfather Brother Uncle Abbot Man Gentleman Bargeman Foreman Storeman Watchman
  Chairman Strongman Amos Anselm Aubrey Auguste Barnaby Bede Benno Corvin Edgtheow Emlyn Everard Ezra Gurth Hob
  Horace Joren Julius Lemuel Leopold Lucius Luke Odo Osbert Osk Osric Peleg Silas Tobit Ulric Walter Wat Wilf
  Autarch Bracegirdle Culpin Fanshawe Loach Lumley Ostley Pomfret Rusk Sprake Strake Voysey
`);

const WOMEN = wordsIn(`
  Mrs Miss Ms Madam Madame Ma Lady Dame Queen Mother Grandmother Gran Granny Grandma Nan Sister Aunt Auntie Widow
  Goodwife Matron Forewoman Mistress Postmistress Harbourmistress Abbess Prioress Countess Agatha Amara Amity Ansa Anwen
  Bet Bridie Bruna Bryony Dilys Dorcas Dorrit Dot Edda Effie Hanne Hedda Hesper Honoria Ida Ilse Isaude Ismene Jennet
  Jessamy Juno Linnea Marget Marit Matilda Maud Mina Netta Nora Oddny Odile Olga Oriel Orla Ottilie Ottoline Peg
  Perpetua Petra Petronel Philippa Philomena Prudence Rhoswen Sabine Sally Signe Sunniva Tamsin Thea Thora Vera Verity
  Wenna Ysolde
  Almoner Ansgar Ardwick Ashby Bailiff Beaumaris Ellery Imrie Kerrow Merriden Sizer Thackray
`);

/** The first word that tells decides, so that a title outranks a surname. */
export function genderOf(name: string): Gender {
  const telling = name.split(/[ ,]+/).find((word) => MEN.has(word) || WOMEN.has(word));
  if (telling === undefined) return 'unsaid';
  return MEN.has(telling) ? 'man' : 'woman';
}
