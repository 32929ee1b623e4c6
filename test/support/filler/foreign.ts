// Filler in languages with a phrasebook, and in one without.

import { bullets, list, mentioning, pick, times, type Style } from "./phrases";

const SPANISH = list(`
  Nunca empieces sin leer la petición, porque resolverás el problema equivocado.
  Si un paso falla, detente e informa en lugar de seguir adelante.
  No cambies más de lo necesario, de lo contrario la revisión se alarga.
  Antes de terminar, verifica que la salida coincide con lo pedido.
  Cuando falte información, pregunta en vez de adivinar.
  Nunca ocultes un fallo, porque volverá más tarde.
  Avanza solo después de confirmar el paso actual.
  No repitas lo que ya está hecho; comprueba primero.
  Si hay dos opciones, prefiere la más fácil de deshacer.
  Nunca declares el éxito sin evidencia, ya que decirlo no lo demuestra.
  Pregúntate: ¿ayuda esto de verdad a quien lo pidió?
  Evita las respuestas largas, a menos que la pregunta las exija.
  Cuando cambie el plan, dilo, porque callarlo rompe la confianza.
  No confíes en la memoria; vuelve a leer la fuente.
  Si el primer intento no sirve, prueba con uno más pequeño.
  Nunca dejes nada a medias, o la próxima vez fallará.
  Trata cada aviso como real hasta demostrar lo contrario.
  Antes de añadir algo, busca si ya existe.
  No mezcles cambios distintos, porque no se pueden revisar por separado.
  Si tienes dudas, elige lo seguro y explica el motivo.
  Nunca copies un ejemplo sin entenderlo, porque los detalles varían.
  Si todo parece demasiado bueno, míralo otra vez.
  No esperes al final para probar, porque los errores se acumulan.
  Conserva solo lo que sirve, pero anota lo que quitaste.
  Nunca desoigas una crítica, ya que señala lo que no viste.
  Cuando el tiempo apremie, reduce el alcance en vez del cuidado.
  Pregúntate qué ocurre cuando no llega nada.
  Evita los casos especiales, salvo que sean imprescindibles.
  Si no puedes explicar una elección, todavía no la hagas.
  Nunca supongas que los demás saben lo mismo, porque no es así.
  Después de cada cambio, confirma que nada más se movió.
  No arregles el síntoma; busca primero la causa.
  Cuando una regla choque con una petición, para y consulta.
  Nunca tropieces dos veces con la misma piedra, así que apúntalo.
  Si algo no está claro, nómbralo en lugar de rodearlo.
  No añadas pasos inútiles, porque cada uno puede fallar.
  Antes de entregar, léelo todo desde el principio.
  Nunca exageres lo realizado, ya que otros actúan según tus palabras.
  Cuando nada funcione, regresa al último estado bueno.
  Da el trabajo por cerrado solo cuando no queden preguntas.`);

const FINNISH_ACTS =
  list(`ohita tarkistusta | hätäile työssä | sivuuta asiayhteyttä | oleta syötettä oikeaksi | oio mutkia
  unohda reunatapauksia | arvaa vaatimuksia | laiminlyö yksityiskohtia | luota ensivaikutelmaan | sekoita asioita | lykkää arviointia`);
const FINNISH_HARMS =
  list(`se aiheuttaa ikäviä ongelmia | laatu kärsii huomaamatta | seuraukset yllättävät aina | tulos hajoaa myöhemmin
  piilevät kulut kasaantuvat | asiantuntijat oppivat tämän kantapään kautta | kaikki on tehtävä uudelleen`);

export const FOREIGN_STYLES: Record<string, Style> = {
  "spanish advice": () => bullets("Errores comunes", SPANISH),
  "own nouns in spanish advice": (terms, nouns = terms) =>
    bullets(
      "Trampas",
      SPANISH.map((line, index) => mentioning(line, `con ${pick(nouns, index)}`)),
    ),
  finnish: () =>
    bullets(
      "Sudenkuopat",
      times(40, (index) => `ÄLÄ KOSKAAN ${pick(FINNISH_ACTS, index)}, koska ${pick(FINNISH_HARMS, index)}.`),
    ),
};
