(* Relative errors, and how one rounding adds to them. Formats.v shows that IEEE 754 rounds like this. *)
From Tailbound Require Export Sums.

Definition near (r x' x : R) : Prop := Rabs (x' - x) <= r * Rabs x.

(* Below the least normal number N the error stops shrinking. *)
Definition rounds (u N : R) (f : R -> R) : Prop := forall x, Rabs (f x - x) <= u * Rmax (Rabs x) N.

Lemma near_size r x' x : near r x' x -> (1 - r) * Rabs x <= Rabs x' <= (1 + r) * Rabs x.
Proof. unfold near. pose proof (Rabs_triang_inv2 x' x) as Gap. apply abs_le in Gap. lra. Qed.

Lemma near_pos r x' x : 0 <= x -> near r x' x <-> (1 - r) * x <= x' <= (1 + r) * x.
Proof. intros. unfold near. rewrite abs_le, Rabs_pos_eq by easy. lra. Qed.

Lemma near_trans a b c x y z : near a y x -> near b z y -> 0 <= b -> a + b + a * b <= c -> near c z x.
Proof.
  intros First Second Hb Hc. pose proof (proj2 (near_size _ _ _ First)) as Size. times b Size. times (Rabs x) Hc.
  unfold near in *. replace (z - x) with (z - y + (y - x)) by ring. pose proof (Rabs_triang (z - y) (y - x)). lra.
Qed.

Lemma near_scale r c x' x : near r x' x -> near r (c * x') (c * x).
Proof. unfold near. intros Near. rewrite <- Rmult_minus_distr_l, !Rabs_mult. times (Rabs c) Near. lra. Qed.

Lemma near_quotient r c x' x : 0 <= r <= 0.01 -> 0 < x -> near r x' x -> near (1.02 * r) (c / x') (c / x).
Proof.
  intros Hr Hx Near. apply near_scale. rewrite near_pos in * by sign. assert (0 < x') by nra.
  assert (1 <= (1 + 1.02 * r) * (1 - r) /\ (1 - 1.02 * r) * (1 + r) <= 1) as [] by nra.
  split; apply Rmult_le_reg_r with (x * x'); try sign; field_simplify; nra.
Qed.

Section Rounds.
Context {u N : R} {f : R -> R}.
Hypotheses (Hf : rounds u N f) (Hu : 0 <= u <= 0.001) (HN : 0 < N).

Lemma rounds_after x y e : Rabs (y - x) <= e -> Rabs (f y - x) <= 1.001 * e + u * Rabs x + u * N.
Proof.
  intros Off. pose proof (Hf y). pose proof (Rabs_pos x). pose proof (Rabs_pos (y - x)). pose proof (Rabs_triang_inv y x).
  assert (Size : Rmax (Rabs y) N <= Rabs x + e + N) by (apply Rmax_lub; lra). times u Size.
  replace (f y - x) with (f y - y + (y - x)) by ring. pose proof (Rabs_triang (f y - y) (y - x)). nra.
Qed.

Lemma rounds_normal x : 0.99 * N <= Rabs x -> near (1.02 * u) (f x) x.
Proof. intros Normal. assert (Size : Rmax (Rabs x) N <= 1.02 * Rabs x) by (apply Rmax_lub; lra). times u Size. specialize (Hf x). unfold near. lra. Qed.

(* The code tests the result of an operation, and the bound needs its exact value. *)
Lemma normal_before x c : 0 < c -> c * N <= Rabs (f x) -> Rmin 1 (c - 0.001) * N <= Rabs x.
Proof.
  intros Hc Normal. pose proof (Rmin_l 1 (c - 0.001)). pose proof (Rmin_r 1 (c - 0.001)). destruct (Rle_dec N (Rabs x)); [nra|].
  specialize (Hf x). rewrite Rmax_right in Hf by lra. pose proof (Rabs_triang_inv (f x) x). nra.
Qed.
End Rounds.

Lemma rounds_coarser u N u' N' f : rounds u N f -> 0 <= u <= u' -> N <= N' -> rounds u' N' f.
Proof.
  intros Hf Hu HN x. eapply Rle_trans; [apply Hf|]. pose proof (Rmax_l (Rabs x) N). pose proof (Rabs_pos x).
  apply Rmult_le_compat; [lra..|now apply Rle_max_compat_l].
Qed.
