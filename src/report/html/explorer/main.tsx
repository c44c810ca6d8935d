import { render } from "preact";
import { DATA_ID, unpacked } from "./data.js";
import { Explorer } from "./explorer.js";
import { ItemNames } from "./item-names.js";
import { SearchIndex } from "./search.js";

const holder = document.getElementById(DATA_ID);
const place = holder?.previousElementSibling;
if (holder && place)
  unpacked(holder.textContent ?? "").then((data) => {
    place.replaceChildren();
    const index = new SearchIndex(data.transcripts);
    const names = new ItemNames(data.transcripts);
    render(<Explorer data={data} index={index} names={names} />, place);
  });
