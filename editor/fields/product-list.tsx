import type { CustomFieldControlProps } from "@sveltia/cms";
import { type ReactElement, useState } from "react";
import type { Product } from "#app/catalog/product.ts";
import { priceListCsv } from "#app/features/price-guide/price-list-csv.ts";
import { toCsvFile } from "#app/http/csv.ts";
import { readPriceList } from "#scripts/prices/read-price-list.ts";
import { SpreadsheetUpload } from "./spreadsheet-upload.tsx";

const read = (text: string): ReturnType<typeof readPriceList> =>
  readPriceList(new TextEncoder().encode(text));

/** products.csv: each price in a box of its own, or the whole list from a spreadsheet. */
export function ProductList({ value, onChange }: CustomFieldControlProps): ReactElement {
  const text = typeof value === "string" ? value : "";
  // Read once, since a half-typed price would drop its row.
  const [{ products, problems }, setList] = useState(() => read(text));
  const [search, setSearch] = useState("");

  function reprice(name: string, price: string): void {
    const changed = products.map((product): Product =>
      product.name === name ? { ...product, price } : product,
    );
    setList({ products: changed, problems, warnings: [] });
    onChange(toCsvFile(priceListCsv(changed)));
  }

  const shown = [...new Map(products.map((product) => [product.name, product])).values()].filter(
    ({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <div className="own">
      <SpreadsheetUpload
        current={text}
        onConfirm={(imported) => {
          setList(read(imported));
          onChange(imported);
        }}
      />
      <h3>Or change one price</h3>
      {problems.length > 0 ? (
        <p role="alert">The saved list has mistakes. Upload a whole list to replace it.</p>
      ) : (
        <>
          <input
            type="search"
            aria-label="Find a product"
            placeholder="Find a product"
            onChange={({ target }) => setSearch(target.value)}
          />
          {shown.map(({ name, price }) => (
            <label key={name} className="price">
              {name}
              <input value={price} onChange={({ target }) => reprice(name, target.value)} />
            </label>
          ))}
        </>
      )}
    </div>
  );
}
