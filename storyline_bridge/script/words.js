// The messages. They are here because they are needed when the server cannot be reached.

const WORDS = {
  en: {
    unreachable: "Greenroom could not be reached. Check your connection, then try again.",
    relaunch: "Open this course again from its link in your LMS.",
    missing: "This course is missing these variables: {names}.",
    noKey: "An embed key is needed, unless the course is opened by LTI.",
    noStage: 'There is no stage "{stage}". The stages are: {names}.',
  },
  es: {
    unreachable: "No se pudo conectar con Greenroom. Comprueba tu conexi\u00f3n y vuelve a intentarlo.",
    relaunch: "Vuelve a abrir este curso desde su enlace en tu LMS.",
    missing: "A este curso le faltan estas variables: {names}.",
    noKey: "Hace falta una clave de inserci\u00f3n, salvo que el curso se abra por LTI.",
    noStage: 'No existe la etapa "{stage}". Las etapas son: {names}.',
  },
  fr: {
    unreachable: "Greenroom est injoignable. V\u00e9rifiez votre connexion, puis r\u00e9essayez.",
    relaunch: "Rouvrez ce cours depuis son lien dans votre LMS.",
    missing: "Il manque ces variables dans ce cours : {names}.",
    noKey: "Il faut une cl\u00e9 d'int\u00e9gration, sauf si le cours est ouvert par LTI.",
    noStage: 'Il n\'y a pas d\'\u00e9tape "{stage}". Les \u00e9tapes sont : {names}.',
  },
};
const LANGUAGE = script.dataset.language || navigator.language;
const words = WORDS[LANGUAGE.toLowerCase().split(/[-_]/)[0]] ?? WORDS.en;
const say = (name, values) => words[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);
