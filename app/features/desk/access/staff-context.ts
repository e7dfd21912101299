import { createContext } from "react-router";

/** Who is signed in: the name that their notes and changes carry. */
export const staffContext = createContext<string>();
