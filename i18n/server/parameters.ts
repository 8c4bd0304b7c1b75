/** Why a query parameter is refused. Each ends the sentence "The parameter x is not valid:". */
export const PARAMETER_TEXTS = {
  mustBeGivenOnce: { en: 'it must be given once', id: 'harus diberikan satu kali' },
  mayHaveCharacters: { en: 'it may have %{limit} characters', id: 'paling banyak %{limit} karakter' },
  mustBeStorable: {
    en: 'it holds a character that no text can have',
    id: 'memuat karakter yang tidak boleh ada dalam teks',
  },
  mustBeBoolean: { en: 'it must be true or false', id: 'harus true atau false' },
  mustBeAtLeast: {
    en: 'it must be a whole number from %{min}',
    id: 'harus bilangan bulat mulai dari %{min}',
  },
  mustBeInRange: {
    en: 'it must be a whole number from %{min} to %{max}',
    id: 'harus bilangan bulat dari %{min} sampai %{max}',
  },
  mustBePosition: {
    en: 'it must be a whole number, counted from 0',
    id: 'harus bilangan bulat, dihitung dari 0',
  },
  mustBePageSize: {
    en: 'it must be from 1 to %{max}, or false',
    id: 'harus dari 1 sampai %{max}, atau false',
  },
  mustBeDay: {
    en: 'it must be a day written as YYYY-MM-DD',
    id: 'harus berupa tanggal dengan format YYYY-MM-DD',
  },
  mustNotPrecedeStart: { en: 'it cannot be before the start date', id: 'tidak boleh sebelum tanggal mulai' },
  mustBeEither: { en: 'it must be %{first} or %{last}', id: 'harus %{first} atau %{last}' },
  mustBeOneOf: { en: 'it must be one of %{known}', id: 'harus salah satu dari %{known}' },
  mustBeFilters: {
    en: 'it must be a JSON array of { field, condition, value }',
    id: 'harus berupa larik JSON berisi { field, condition, value }',
  },
  mustBeIds: {
    en: 'it must be ids with commas, as in 1,2,3',
    id: 'harus berupa id dengan koma, misalnya 1,2,3',
  },
  mayHaveIds: { en: 'it may have at most %{limit} ids', id: 'paling banyak %{limit} id' },
  mustBeJson: { en: 'it must be JSON', id: 'harus berupa JSON' },
  mustBeCountry: { en: 'a country is two letters, such as ID', id: 'negara ditulis dua huruf, misalnya ID' },
  mustBeResource: { en: 'there is no such resource', id: 'tidak ada jenis data dengan nama itu' },
};
