import "./variant-cards.css";
import "./variant-seats.css";
