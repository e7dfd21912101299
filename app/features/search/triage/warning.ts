import { GENERAL_SIGNS } from "#app/catalog/general-signs.ts";
import type { WarningSigns } from "#app/catalog/schemas/service.ts";
import type { Warning } from "../response.ts";
import type { Language } from "./language.ts";

/** The most urgent first. */
export const URGENCIES = ["self-harm", "overdose", "emergency", "care"] as const;

export type Urgency = (typeof URGENCIES)[number];

const MESSAGES: Record<Language, Record<Urgency, string>> = {
  en: {
    "self-harm":
      "Call or text 988 now to talk with someone at the Suicide & Crisis Lifeline. It is free, confidential and open day and night. If someone is hurt or in danger right now, call 911. Do not wait for a reply from the clinic.",
    overdose:
      "Call Poison Control now at 1-800-222-1222, even if you feel well. It is free and open day and night. Call 911 if someone has collapsed, had a seizure, has trouble breathing or cannot be woken. Do not wait for a reply from the clinic.",
    emergency:
      "This could be a medical emergency. If it is happening now, call 911 or go to the nearest emergency room. Do not wait for a reply from the clinic.",
    care: "A search cannot tell what is causing a symptom. If something feels wrong, check the signs below and call us. If you cannot reach us, see your doctor or go to urgent care.",
  },
  es: {
    "self-harm":
      "Llame ahora al 988 y oprima 2, o envíe AYUDA por texto al 988, para hablar con alguien en español. Es gratis y confidencial, de día y de noche. Si alguien está herido o en peligro, llame al 911. No espere la respuesta de la clínica.",
    overdose:
      "Llame ahora a Control de Envenenamientos (Poison Control) al 1-800-222-1222, aunque se sienta bien. Es gratis, de día y de noche. Llame al 911 si alguien se desmaya, tiene convulsiones, no puede respirar o no despierta. No espere la respuesta de la clínica.",
    emergency:
      "Esto podría ser una emergencia médica. Si está pasando ahora, llame al 911 o vaya a la sala de emergencias más cercana. No espere la respuesta de la clínica.",
    care: "Una búsqueda no puede saber qué causa un síntoma. Si algo no está bien, revise estas señales y llámenos. Si no logra comunicarse, consulte a su médico o vaya a un centro de urgencias.",
  },
};

export const SIGNS: Record<Language, WarningSigns> = {
  en: {
    ...GENERAL_SIGNS,
    emergency: [...GENERAL_SIGNS.emergency, "Thoughts of harming yourself (call or text 988)"],
  },
  es: {
    emergency: [
      "Dificultad para respirar, tragar o hablar, o la lengua o la garganta hinchadas",
      "Cualquier cambio en la vista, la cara caída o un brazo débil",
      "Dolor de pecho, desmayo o dolor muy fuerte en cualquier parte",
      "Piel blanca, gris, azul o con manchas después de una inyección",
      "Pensar en hacerse daño (llame al 988 y oprima 2)",
    ],
    sameDay: [
      "Enrojecimiento que se extiende, calor, pus o fiebre",
      "Ampollas, una quemadura o un sarpullido nuevo",
      "Cualquier cosa que empeore en vez de mejorar",
    ],
  },
};

const HELPLINES = { "self-harm": "988", overdose: "poison-control" } as const;

/** `ownSigns` are those of the treatments that the text names. They are written in English only. */
export function toWarning(urgency: Urgency, language: Language, ownSigns: WarningSigns[]): Warning {
  const message = MESSAGES[language][urgency];
  const inSpanish = language === "es" ? { language } : {};
  if (urgency === "emergency") return { emergencyMessage: message, ...inSpanish };
  if (urgency !== "care")
    return { emergencyMessage: message, helpline: HELPLINES[urgency], ...inSpanish };

  const lists = language === "en" && ownSigns.length > 0 ? ownSigns : [SIGNS[language]];
  const warningSigns = {
    emergency: [...new Set(lists.flatMap(({ emergency }) => emergency))],
    sameDay: [...new Set(lists.flatMap(({ sameDay }) => sameDay))],
  };
  return { careMessage: message, warningSigns, ...inSpanish };
}
