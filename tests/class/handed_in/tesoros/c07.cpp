#include <bits/stdc++.h>
using namespace std;
string nombre[2];
int lugar[2]={1,1}, animo[2], saco[2][4];
set<int> vistos[2];

vector<set<int>> asignarPosicionElementos(){
    vector<set<int>> c(3);
    set<int> todos;
    for(auto &s:c)
        while(s.size()<8){
            int x=rand()%49+2;
            if(todos.insert(x).second) s.insert(x);
        }
    return c;
}
int LanzarDado(){return rand()%6+1;}
int generarEstado(){return (rand()%3+1)*-1;}
void mostrarElemento(int p,vector<set<int>> c){
    if(c[0].count(p)) cout<<"La casilla tiene un arma. ";
    else if(c[1].count(p)) cout<<"La casilla tiene viveres. ";
    else if(c[2].count(p)) cout<<"La casilla tiene un tesoro. ";
    else cout<<"La casilla no tiene nada. ";
}
int recogerElemento(int e,int p,vector<set<int>> &c){
    return c[-e-1].erase(p)?-e:0;
}
void mostrarMensaje(int j){
    cout<<"\nAhora "<<nombre[j]<<" se encuentra en la posicion "<<lugar[j]<<" y su estado es ";
    cout<<(animo[j]==-1?"fortaleza":animo[j]==-2?"hambre":"super-heroe")<<".\n\n";
}
float calcularRiqueza(int a,int v,int t){return (a/2.0+1)*100+0.5*v+t;}

int main(){
    srand(time(NULL));
    cout<<"Bienvenidos sean al gran juego de los tesoros!\n";
    for(int i=0;i<2;i++){cout<<"Nombre del participante "<<i+1<<": ";cin>>nombre[i];}
    auto c=asignarPosicionElementos();
    int j=0;
    while(true){
        int d=LanzarDado();
        animo[j]=generarEstado();
        cout<<"Es el turno de "<<nombre[j]<<" y obtiene un "<<d<<". ";
        if(lugar[j]+d>50) cout<<"No puede moverse.";
        else{
            lugar[j]+=d;
            if(vistos[1-j].count(lugar[j])){
                char r='n';
                if(saco[j][3]>0){cout<<"Ya la visito su rival. Desea perder un tesoro para no retroceder? S/N: ";cin>>r;}
                if(r=='s'||r=='S'){saco[j][3]--;cout<<"Avanza y pierde el tesoro.";}
                else{lugar[j]=max(1,lugar[j]-10);cout<<"Debe retroceder.";}
            }else{
                cout<<"Avanza. ";
                vistos[j].insert(lugar[j]);
                mostrarElemento(lugar[j],c);
                int e=recogerElemento(animo[j],lugar[j],c);
                if(e>0){saco[j][e]++;cout<<"Logra recogerlo.";}
            }
        }
        mostrarMensaje(j);
        if(lugar[j]==50) break;
        j=1-j;
    }
    for(int i=0;i<2;i++)
        cout<<"La riqueza de "<<nombre[i]<<" es "<<calcularRiqueza(saco[i][1],saco[i][2],saco[i][3])<<endl;
    cout<<"El ganador es "<<nombre[j]<<"!!!"<<endl;
}
