export const looks = {
  classic: "本格トランプの絵柄",
};
