(* The arithmetic of ScalarStep.v on the machine's floats. In doubles, a step whose numbers are all finite is exactly
   the step that ScalarRounding.v analyses. *)
From Coq Require Import ZArith Uint63 Floats.
From Flocq Require Import Core BinarySingleNaN.
From Flocq Require IEEE754.PrimFloat.
From Tailbound Require Import ScalarRounding.
Import Flocq.IEEE754.PrimFloat.

Notation float := Coq.Floats.PrimFloat.float (only parsing).

Section Machine.
Import Coq.Floats.PrimFloat ScalarStep.
Open Scope float_scope.

(* Adding a number whose last digit is worth a float's rounds there. Rounding a sum or product of floats twice is harmless. *)
Definition to_single (x : float) : float :=
  let e := snd (frshiftexp x) in let least := of_Z (shift - 125) in
  let pivot := ldshiftexp 1.5 ((if e <? least then least else e) + 28)%uint63 in
  let y := abs x + pivot - pivot in if get_sign x then - y else y.

Definition machine (p : precision) : arithmetic float :=
  let store := match p with Floats => to_single | Doubles => fun x => x end in
  let least := match p with Floats => 0x1p-126 | Doubles => 0x1p-1022 end in
  {| zero := 0; one := 1; negate := opp; magnitude := abs; at_most x y := x <=? y;
     plus := add; product := mul; quotient := div; root := sqrt;
     narrow := store; entry_plus x y := store (x + y); entry_minus x y := store (x - y); entry_product x y := store (x * y);
     least_factor := least; least_sum := 0x1p32 * least;
     largest := match p with Floats => 0x1.fffffep127 | Doubles => 0x1.fffffffffffffp1023 end |}.
End Machine.

Definition value (x : float) : R := B2R (Prim2B x).
Definition is_number (x : float) : Prop := BinarySingleNaN.is_finite (Prim2B x) = true.

Notation M := (machine Doubles) (only parsing).
Notation I := (ieee Doubles) (only parsing).

Lemma no_overflow (b : binary_float prec emax) s : B2SF b = binary_overflow prec emax mode_NE s -> BinarySingleNaN.is_finite b <> true.
Proof. now destruct b. Qed.

Lemma plus_value x y : is_number (plus _ M x y) -> is_number x /\ is_number y /\ value (plus _ M x y) = plus _ I (value x) (value y).
Proof.
  unfold is_number, value. cbn [plus machine ieee]. rewrite add_equiv. generalize (Prim2B x) (Prim2B y). intros a b Finite.
  assert (BinarySingleNaN.is_finite a = true /\ BinarySingleNaN.is_finite b = true) as [Ha Hb] by now destruct a as [|[]| |], b as [|[]| |].
  pose proof (Bplus_correct prec emax Hprec Hmax mode_NE a b Ha Hb) as Spec. destruct (Rlt_bool _ _); [easy|now destruct (no_overflow _ _ (proj1 Spec))].
Qed.

Lemma minus_value x y : is_number (entry_minus _ M x y) ->
  is_number x /\ is_number y /\ value (entry_minus _ M x y) = entry_minus _ I (value x) (value y).
Proof.
  unfold is_number, value. cbn [entry_minus machine ieee]. rewrite sub_equiv. generalize (Prim2B x) (Prim2B y). intros a b Finite.
  assert (BinarySingleNaN.is_finite a = true /\ BinarySingleNaN.is_finite b = true) as [Ha Hb] by now destruct a as [|[]| |], b as [|[]| |].
  pose proof (Bminus_correct prec emax Hprec Hmax mode_NE a b Ha Hb) as Spec. destruct (Rlt_bool _ _); [easy|now destruct (no_overflow _ _ (proj1 Spec))].
Qed.

Lemma product_value x y : is_number (product _ M x y) -> is_number y /\ value (product _ M x y) = product _ I (value x) (value y).
Proof.
  unfold is_number, value. cbn [product machine ieee]. rewrite mul_equiv. generalize (Prim2B x) (Prim2B y). intros a b Finite.
  split; [now destruct a, b|]. pose proof (Bmult_correct prec emax Hprec Hmax mode_NE a b) as Spec.
  destruct (Rlt_bool _ _); [easy|now destruct (no_overflow _ _ Spec)].
Qed.

Lemma quotient_value x y : is_number y -> is_number (quotient _ M x y) -> value (quotient _ M x y) = quotient _ I (value x) (value y).
Proof.
  unfold is_number, value. cbn [quotient machine ieee]. rewrite div_equiv. generalize (Prim2B x) (Prim2B y). intros a b Hb Finite.
  assert (Other : B2R b <> 0) by (destruct b as [| | |s m e ?]; [now destruct a|easy..|apply F2R_neq_0; now destruct s]).
  pose proof (Bdiv_correct prec emax Hprec Hmax mode_NE a b Other) as Spec. destruct (Rlt_bool _ _); [easy|now destruct (no_overflow _ _ Spec)].
Qed.

Lemma stored_value x : store Doubles (value x) = value x.
Proof. apply round_generic; [auto with typeclass_instances|apply (generic_format_B2R prec emax)]. Qed.

Lemma root_value x : value (root _ M x) = root _ I (value x).
Proof. unfold value. cbn [root machine ieee]. rewrite sqrt_equiv. apply Bsqrt_correct. Qed.

Lemma negate_value x : value (negate _ M x) = negate _ I (value x).
Proof. unfold value. cbn [negate machine ieee]. rewrite opp_equiv. apply B2R_Bopp. Qed.

Lemma magnitude_value x : is_number x -> is_number (magnitude _ M x) /\ value (magnitude _ M x) = magnitude _ I (value x).
Proof. unfold is_number, value. cbn [magnitude machine ieee]. now rewrite abs_equiv, is_finite_Babs, B2R_Babs. Qed.

Lemma at_most_value x y : is_number x -> is_number y -> at_most _ M x y = at_most _ I (value x) (value y).
Proof.
  intros Hx Hy. cbn [at_most machine ieee]. rewrite leb_equiv, Bleb_correct by easy. fold (value x) (value y).
  destruct (Rle_dec _ _); [apply Rle_bool_true|apply Rle_bool_false]; lra.
Qed.

Definition denotes (c : forall F, arithmetic F -> F) : Prop := is_number (c _ M) /\ value (c _ M) = c _ I.

Lemma constants_value : denotes zero /\ denotes one /\ denotes least_factor /\ denotes least_sum /\ denotes largest.
Proof.
  repeat split; unfold value, Prim2B; rewrite B2R_SF2B; set (s := Prim2SF _); vm_compute in s; subst s;
    cbn [ieee zero one least_factor least_sum largest least_normal SF2R]; unfold F2R; cbn [Fnum Fexp cond_Zopp bpow];
    try (set (k := Z.pow_pos _ _); vm_compute in k; subst k); lra.
Qed.

Lemma vanishes_value x : is_number x -> vanishes M x = vanishes I (value x).
Proof. intros [Hx E]%magnitude_value. destruct constants_value as [[H0 E0] _]. unfold vanishes. now rewrite at_most_value, E, E0. Qed.

Lemma zero_quotient x y : is_number x -> is_number y -> vanishes M x = true -> vanishes M y = false -> is_number (quotient _ M (negate _ M x) y).
Proof.
  unfold is_number, vanishes. cbn [quotient negate at_most magnitude zero machine]. rewrite div_equiv, opp_equiv, !leb_equiv, !abs_equiv.
  change (Prim2B 0%float) with (Prim2B Coq.Floats.PrimFloat.zero). rewrite zero_equiv, Prim2B_B2Prim. now destruct (Prim2B x), (Prim2B y).
Qed.

Lemma in_range_value least x : denotes least -> in_range M (least _ M) x = true -> is_number x /\ in_range I (least _ I) (value x) = true.
Proof.
  intros [Hl El] Inside. destruct constants_value as (_ & _ & _ & _ & Ht & Et). unfold in_range in *. assert (Hx : is_number x).
  { apply andb_prop, proj2 in Inside. revert Inside Ht. generalize (largest _ M). intros top. unfold is_number. cbn [at_most magnitude machine].
    rewrite leb_equiv, abs_equiv. now destruct (Prim2B x), (Prim2B top). }
  destruct (magnitude_value x Hx) as [Hm Em]. now rewrite !at_most_value, Em, El, Et in Inside.
Qed.

Lemma running_value {X Y} (h : X -> Y) f g : (forall x, is_number (f x) -> value (f x) = g (h x)) ->
  forall xs, is_number (running M f xs) -> value (running M f xs) = running I g (map h xs).
Proof.
  intros Each. induction xs as [|x xs IH] using rev_ind; [intros; apply constants_value|].
  unfold running in *. rewrite map_app, !fold_left_app. cbn [map fold_left]. intros (Old%IH & New%Each & ->)%plus_value. now rewrite Old, New.
Qed.

Lemma pieces_map {X Y} (h : X -> Y) k l : pieces k (map h l) = map (map h) (pieces k l).
Proof.
  unfold pieces. rewrite map_length. generalize (length l). intros fuel. revert l. induction fuel as [|fuel IH]; intros [|x l]; try easy.
  cbn [cut map]. now rewrite <- IH, <- firstn_map, <- skipn_map.
Qed.

Lemma sum_squares_value xs : is_number (sum_squares M xs) -> value (sum_squares M xs) = sum_squares I (map value xs).
Proof. unfold sum_squares. generalize 4096%nat. intros b. rewrite !pieces_map. do 3 apply running_value. apply (fun x Hx => proj2 (product_value x x Hx)). Qed.

Lemma sum_squares_nonneg xs : 0 <= sum_squares I xs.
Proof.
  assert (Rounded : forall x, 0 <= x -> 0 <= to_double x) by (intros; rewrite <- double_zero; now apply (store_monotone Doubles)).
  assert (Running : forall X (f : X -> R), (forall x, 0 <= f x) -> forall l, 0 <= running I f l).
  { intros X f Pos. induction l using rev_ind; [apply Rle_refl|]. unfold running. rewrite fold_left_app. now apply Rounded, Rplus_le_le_0_compat. }
  unfold sum_squares. generalize (pieces 16 (pieces 4096 xs)). do 3 apply Running. intros x. apply Rounded. nra.
Qed.

Lemma root_finite x : is_number x -> 0 <= value x -> is_number (root _ M x).
Proof.
  unfold is_number, value. cbn [root machine]. rewrite sqrt_equiv, (proj1 (proj2 (Bsqrt_correct _ _ _ _ _ _))).
  destruct (Prim2B x) as [| | |[] m e ?]; try easy. intros _ []%Rle_not_lt. now apply F2R_lt_0.
Qed.

Lemma norm_value xs size : Forall is_number xs -> scalar_norm M xs = Some size -> is_number size /\ scalar_norm I (map value xs) = Some (value size).
Proof.
  intros Finite. unfold scalar_norm. replace (forallb (vanishes I) _) with (forallb (vanishes M) xs)
    by (induction Finite as [|x xs Hx _ IH]; cbn [forallb map]; [|rewrite IH, vanishes_value]; easy).
  destruct (forallb _ xs); [intros E; replace size with (zero _ M) by congruence; now destruct constants_value as [[? ->] _]|].
  generalize (sum_squares_value xs) (sum_squares_nonneg (map value xs)).
  generalize (sum_squares M xs) (sum_squares I (map value xs)). intros s s' Sum Pos.
  destruct (in_range M _ _) eqn:Inside; [|easy]. apply in_range_value in Inside as [Hs Inside']; [|apply constants_value].
  intros E. replace size with (root _ M s) by congruence. rewrite <- Sum, Inside', root_value by easy. split; [|easy].
  apply root_finite; [|rewrite Sum]; easy.
Qed.

Lemma zip_value f g : (forall x y, is_number (f x y) -> value (f x y) = g (value x) (value y)) ->
  forall xs ys, Forall is_number (zip f xs ys) -> zip g (map value xs) (map value ys) = map value (zip f xs ys).
Proof. intros Each. induction xs as [|x xs IH]; intros [|y ys]; try easy. unfold zip in *. cbn. intros [->%Each ->%IH]%Forall_cons_iff. easy. Qed.

Lemma move_value factor w m : Forall is_number (move M factor w m) -> move I (value factor) (map value w) (map value m) = map value (move M factor w m).
Proof.
  apply zip_value. intros x y (_ & [_ Scaled]%product_value & Sum)%plus_value. etransitivity; [exact Sum|].
  cbn [narrow ieee]. rewrite stored_value. exact (f_equal _ Scaled).
Qed.

Lemma mix_value alpha weight m g : Forall is_number (mix M alpha weight m g) ->
  mix I (value alpha) (value weight) (map value m) (map value g) = map value (mix M alpha weight m g).
Proof.
  apply zip_value. intros x y ((_ & [_ Old]%product_value & Kept)%minus_value & [_ New]%product_value & Sum)%plus_value.
  etransitivity; [exact Sum|]. cbn [narrow ieee]. rewrite !stored_value. apply (f_equal2 (plus _ I)); [|exact New].
  etransitivity; [exact Kept|exact (f_equal _ Old)].
Qed.

Theorem machine_step alpha eta tau ahead w m g w' m' x' : Forall is_number [tau; ahead] -> Forall is_number (g ++ w' ++ m' ++ x') ->
  scalar_step M alpha eta tau ahead w m g = Some (w', m', x') ->
  scalar_step I (value alpha) (value eta) (value tau) (value ahead) (map value w) (map value m) (map value g)
  = Some (map value w', map value m', map value x').
Proof.
  rewrite !Forall_app, !Forall_cons_iff. intros (Ht & Ha & _) (Hg & Hw & Hm & Hx). unfold scalar_step.
  destruct constants_value as (_ & [_ One] & Least & _). destruct (scalar_norm M g) as [size|] eqn:Size; [|easy].
  apply norm_value in Size as [Hs ->]; [|easy]. cbv zeta. rewrite <- at_most_value by easy. set (weight := product _ M _ _).
  destruct (in_range M _ weight) eqn:Inside; [|easy]. apply in_range_value in Inside as [[Share Weight]%product_value Inside']; [|easy].
  replace (product _ I _ _) with (value weight)
    by (etransitivity; [exact Weight|]; f_equal; destruct (at_most _ M size tau); [easy|now apply quotient_value]).
  rewrite Inside'. cbn [negb]. clearbody weight. destruct (scalar_norm M (mix _ _ _ _ _)) as [size'|] eqn:Size'; [|easy]. intros Step.
  assert (Mix : mix M alpha weight m g = m') by (destruct (vanishes M size'); [|destruct (_ && _)]; congruence).
  rewrite mix_value; rewrite Mix in *; [|easy]. apply norm_value in Size' as [Hs' ->]; [|easy]. rewrite <- !vanishes_value by easy.
  destruct (vanishes M size') eqn:Zero; [congruence|].
  destruct (_ && _) eqn:Inside; [|easy]. apply andb_prop in Inside as [[Near Factor]%in_range_value Further]; [|easy].
  assert (Far : is_number (quotient _ M (negate _ M ahead) size')).
  { apply orb_prop in Further as [Still|[]%in_range_value]; [|easy..]. now apply zero_quotient. }
  rewrite <- !negate_value, <- !quotient_value, Factor by easy.
  replace (_ || _) with true by (symmetry; apply orb_true_iff; apply orb_prop in Further as [|[]%in_range_value]; auto).
  injection Step as Moved Query. rewrite move_value; [|now rewrite <- Moved in Hw]. rewrite move_value; [|now rewrite <- Query in Hx].
  now rewrite <- Moved, <- Query.
Qed.
